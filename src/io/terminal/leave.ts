/** The person pressed Ctrl-C or Ctrl-D, or the terminal went away. */
export class Leave extends Error {
  constructor(readonly interrupted: boolean) {
    super();
  }
}
