# Who chose an untrusted value, by the label that a model gives to `untrusted(..)`. Any other label is a client's.
model: [a tool's argument, a model's output, another agent's message]
remote:
  - a feed
  - a network connection
  - a network reply
  - a web page
  - an HTTP response
  - the address of the page
  - the text of an issue
  - the text of an issue or pull request
  - the text of a workflow's event
