- id: modern-web-check
  name: modern-web check
  description: Review the changed lines of front-end code for the project's browsers.
  entry: modern-web check --changed --fail --force-exclude
  language: python
  files: (?i)(\.(html?|css|scss|less|[cm]?[jt]s|[jt]sx|vue|svelte|astro)|(^|/)package\.json)$
  require_serial: true
