import { sum } from '../engine/numbers.ts';

export type Vector = readonly number[];
export type Matrix = readonly Vector[];

export function dot(a: Vector, b: Vector): number {
  return sum([...a.keys()], (index) => a[index]! * b[index]!);
}

export function times(matrix: Matrix, vector: Vector): number[] {
  return matrix.map((row) => dot(row, vector));
}

/** Gauss-Jordan elimination. The matrix must be positive definite, which spares the search for pivots. */
export function inverse(matrix: Matrix): Matrix {
  let rows = matrix.map((row, index) => [...row, ...row.map((_, column) => Number(column === index))]);
  for (const index of matrix.keys()) {
    const pivot = rows[index]!.map((value, _, row) => value / row[index]!);
    rows = rows.map((row, other) =>
      other === index ? pivot : row.map((value, column) => value - row[index]! * pivot[column]!),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}
