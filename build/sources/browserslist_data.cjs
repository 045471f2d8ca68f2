// Prints, as JSON, all that the runtime's resolver needs of the browserslist package and its data.
const browserslist = require('browserslist')
const baseline = require('baseline-browser-mapping')
const caniuse = require('caniuse-lite')
const fs = require('node:fs')
const path = require('node:path')

const select = query => browserslist(query, { mobileToDesktop: true, path: false })
const regionFolder = path.join(path.dirname(require.resolve('caniuse-lite/package.json')), 'data/regions')
const regions = fs.readdirSync(regionFolder).sort().map(file => path.basename(file, '.js'))
for (const region of regions) select(`> 1% in ${region}`) // loads it into browserslist.usage

const supports = feature => [feature, [select(`fully supports ${feature}`), select(`supports ${feature}`)]]

console.log(JSON.stringify({
  browsers: browserslist.data,
  aliases: browserslist.aliases,
  desktopNames: browserslist.desktopNames,
  defaults: browserslist.defaults,
  dead: select('dead'),
  firefoxEsr: browserslist.versionAliases.firefox.esr,
  world: browserslist.usage.global,
  regions: Object.fromEntries(regions.map(region => [region, browserslist.usage[region]])),
  supports: Object.fromEntries(Object.keys(caniuse.features).map(supports)),
  electron: Object.entries(require('electron-to-chromium/versions')),
  node: browserslist.nodeVersions,
  nodeSchedule: require('node-releases/data/release-schedule/release-schedule.json'),
  baseline: baseline.getTimeline({ includeDownstreamBrowsers: true, includeKaiOS: true }),
}))
