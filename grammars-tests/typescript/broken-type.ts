interface Unfinished {
  name: string;

const output = exec(command);
function later() { return output; }
