// Writes the API's types as two files that stand alone, with no path into the source.
import { writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';

const ENTRIES = { 'dist/api.d.ts': 'src/api/index.ts', 'dist/tiled.d.ts': 'src/api/tiled.ts' };

const texts = generateDtsBundle(
  Object.values(ENTRIES).map((filePath) => ({
    filePath,
    output: { noBanner: true, exportReferencedTypes: false },
  })),
  { preferredConfigPath: 'scripts/tsconfig.declarations.json' },
);
Object.keys(ENTRIES).forEach((file, index) => writeFileSync(file, texts[index]!));
