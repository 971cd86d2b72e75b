import fc from 'fast-check'

const MIXES = ['#. o=@123456789', '####....  ', '      .', '    =#', '  12', ' @o1', '#']

/** Any drawing at all, with many that a reader could take for captions. */
export const anySketch = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 7 }))
  .chain(([width, height]) => {
    const row = fc
      .constantFrom(...MIXES)
      .chain((mix) => fc.string({ unit: fc.constantFrom(...mix.split('')), minLength: width, maxLength: width }))
    const legend = fc.record({ x: fc.nat(width + 2), y: fc.nat(height - 1) })
    const text = fc.oneof(fc.string(), fc.string({ unit: 'binary', maxLength: 80 }))
    return fc.record(
      {
        name: text,
        author: text,
        game: fc.constantFrom('arcade', 'course', 'pong'),
        rows: fc.array(row, { minLength: height, maxLength: height }),
        legend: fc.oneof(fc.constant(null), fc.constant(null), legend),
      },
      { requiredKeys: ['name', 'rows', 'legend'], noNullPrototype: true },
    )
  })
