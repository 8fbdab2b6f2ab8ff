- name: a provider's token in a script
  language: bash
  text: gadget login {{token:github}}
  expect: [secret/provider-token]
- name: a reference to one
  file: values.yaml
  text: "api_key: ${MAPS_API_KEY}"
