/** Why a picture, or the file that describes its frames, cannot be used. The caller names the file. */
export class PictureError extends Error {}
