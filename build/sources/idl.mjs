// Print the Web IDL of every specification as one JSON array of definitions.
import idl from "@webref/idl";

const definitions = Object.values(await idl.parseAll()).flat();
process.stdout.write(JSON.stringify(definitions));
