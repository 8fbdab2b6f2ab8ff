# Template engines whose templates can reach the host's code.

- call:
    - "{ejs,pug,jade}.{render,compile}"
    - handlebars.{compile,precompile}
    - nunjucks.{,configure().,Environment().}renderString
    - nunjucks.compile
    - "{lodash.template,lodash/template,lodash-es.template,underscore.template,dot.template}"
    - eta.Eta().{renderString,renderStringAsync,compile}
    - "{dot,squirrelly}.{compile,render}"
  params: [source]
  effects: [{effect: template.render, source: source}]
