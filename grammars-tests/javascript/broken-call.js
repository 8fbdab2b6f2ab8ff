function handler(request) {
  const name = request.query.name;
  exec("ls " + name
  const after = name;
}

function later() {
  return after;
}
