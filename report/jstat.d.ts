declare module "jstat" {
  const jStat: {
    gammaln(x: number): number;
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
