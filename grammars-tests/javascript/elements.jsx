const view = (
  <Page title="plain" onLoad={() => load(id)} {...props}>
    text &amp; more {/* a comment */}
    <>{items.map(item => <Row key={item.id} />)}</>
    <a href="?a=1&b=2">Q&A & more</a>
  </Page>
);
const note = <p>run<code>`ls ${name}`</code></p>;
