export { download, fileStem } from '../../player/download';
