import { allIcons } from '../icons';

export const ICON_NAMES: string[] = Object.keys(allIcons());
