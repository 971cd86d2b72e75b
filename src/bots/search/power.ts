/** A whole power, by multiplying: Math.pow may round differently from one JavaScript engine to the next. */
export function toThePower(base: number, exponent: number): number {
  let product = 1
  for (let done = 1; done <= exponent; done++) product *= base
  return product
}
