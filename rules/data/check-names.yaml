# How a function whose code cannot be read is known for a check of its arguments: by a word of its name.

# A word that starts with one of these.
stems:
  [allow, assert, blacklist, blocked, check, clean, confine, denied, deny, ensure, escape, forbid, guard,
   inside, legal, match, permit, private, public, quote, safe, sanitis, sanitiz, secure, ssrf, travers, trust, unsafe,
   valid, verif, whitelist, within]
# The first word of a question.
questions: [is, has, can, should]
# With one of these words it is about something else.
other_words:
  [array, buffer, checkout, checkpoint, checksum, cleanup, dict, dir, directory, empty, error, exists, file, function,
   list, mapping, nil, "null", object, sequence, str, stream, string, undefined]
# With one of these it checks who is asking, and not what they sent.
access_words:
  [admin, auth, authenticated, captcha, credentials, csrf, jwt, key, limit, login, password, permission, permissions,
   perm, rate, role, session, signature, token, user]
