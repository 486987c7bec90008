// Prints the exports of the given subpaths that differ between require() and import(), and the rest.
async function main(subpaths) {
  const result = { same: [], different: [] };
  for (const subpath of subpaths) {
    const required = require(subpath);
    for (const [name, value] of Object.entries(await import(subpath)))
      result[value === required[name] ? 'same' : 'different'].push(name);
  }
  console.log(JSON.stringify(result));
}

main(process.argv.slice(2));
