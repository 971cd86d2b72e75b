/** A whole power, by multiplying: Math.pow may round differently from one JavaScript engine to the next. */
export function faded(fade: number, times: number): number {
  let weight = 1
  for (let done = 1; done <= times; done++) weight *= fade
  return weight
}
