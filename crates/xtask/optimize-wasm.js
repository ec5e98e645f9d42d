// Optimises each WebAssembly file named in the arguments for size, in place. One process takes many files, because
// Binaryen needs longer to start than to optimise a small module.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const { Features } = binaryen;

/** Safari 16.4 has all of these. A module that uses another feature fails validation. */
const ALLOWED_FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.CallIndirectOverlong |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;

binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
binaryen.setZeroFilledMemory(true);

for (const path of process.argv.slice(2)) {
  const module = binaryen.readBinary(readFileSync(path));
  module.setFeatures(ALLOWED_FEATURES);
  if (!module.validate()) throw new Error(`${path} is invalid, or uses a feature outside ALLOWED_FEATURES`);
  module.optimize();
  // Sorting by name puts the instances of a generic function within gzip's window.
  module.runPasses(["reorder-functions-by-name", "strip-debug", "strip-producers", "strip-target-features"]);
  writeFileSync(path, module.emitBinary());
  module.dispose();
}
