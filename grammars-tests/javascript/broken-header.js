function broken(a, {
  inside(a);
}

const = 1;
const text = "unfinished;
app.get("/", (request) => {
  use(request);
});
function open( {
last();
