import { readFolder } from '../../src/node/folder';
import { checkProject } from '../../src/lib/content/checker';

export const DEEP_DELVE = 'content/deep-delve';

export const deepDelve = checkProject(readFolder(DEEP_DELVE));
