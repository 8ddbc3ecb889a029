// Stands in for Node's zlib, which ase-parser asks for, in the editor. See vite.config.ts.
export { unzlibSync as inflateSync } from 'fflate';
