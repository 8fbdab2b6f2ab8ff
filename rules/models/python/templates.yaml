# Template engines whose templates can reach the host's code. Jinja's sandboxed environments are left out.

- call:
    - "{flask,quart}.{render_template_string,stream_template_string}"
    - jinja2.{Template,Environment().from_string,Environment().compile_expression,nativetypes.NativeEnvironment().from_string}
    - "{flask.current_app,flask.Flask(),?.app}.jinja_env.from_string"
    - mako.template.Template
    - django.template.{Template,Engine().from_string,engines.*.from_string}
    - tornado.template.Template
    - bottle.{template,SimpleTemplate}
    - chameleon.PageTemplate
    - Cheetah.Template.Template
  params: [source|text|template_string|template_code|body]
  effects: [{effect: template.render, source: source}]
- call: docxtpl.DocxTemplate
  params: [template_file]
  returns: >-
    typed('docxtpl.DocxTemplate()', read(template_file) if is_text(template_file) or api(template_file) == 'pathlib.Path()'
    else template_file)
- call: docxtpl.DocxTemplate().render
  params: [context, jinja_env]
  effects: [{effect: template.render, source: derive(self), when: "not jinja_env or api(jinja_env) == 'jinja2.Environment()'"}]
- call: langchain*.**.{,Chat}PromptTemplate.from_template
  params: [template]
  keywords: [template_format]
  effects: [{effect: template.render, source: template, when: {template_format: jinja2}}]
