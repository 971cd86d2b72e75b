export default () => ({ move: () => 'stay' })
