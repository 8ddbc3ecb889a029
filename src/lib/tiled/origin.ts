/** Where a thing stood in its file. Only the readers and writers look inside. */
export interface Origin {
  readonly offset: number;
}
