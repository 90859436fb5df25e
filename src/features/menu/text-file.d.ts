// The bundler turns an imported text file into its contents.
declare module '*.txt' {
  const text: string;
  export default text;
}
