// Reads a JSON list of {queries, path}, and prints what browserslist selects for each, or null where it refuses.
const browserslist = require('browserslist')

function select({ queries, path }) {
  try {
    return browserslist(queries, { path, mobileToDesktop: true })
  } catch {
    return null
  }
}

console.log(JSON.stringify(JSON.parse(require('node:fs').readFileSync(0, 'utf8')).map(select)))
