const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Start: 9, up: 12, down: 13, left: 14, right: 15 }

/** A standard gamepad, as the page reads one. */
export class Gamepad {
  constructor({ page }, index) {
    this.page = page
    this.index = index
  }

  static async of(player, index = 1) {
    const gamepad = new Gamepad(player, index)
    await gamepad.hold({})
    await player.page.evaluate(() => (dispatchEvent(new Event('gamepadconnected')), runFor(0)))
    return gamepad
  }

  /** With null, it is unplugged. */
  hold(held) {
    const down = held?.buttons?.map((name) => BUTTONS[name]) ?? []
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }))
    return this.page.evaluate(
      ([index, state]) => {
        window.pads ??= [null, null, null, null]
        navigator.getGamepads = () => pads
        pads[index] = state
        runFor(0)
      },
      [this.index, held && { mapping: 'standard', axes: held.axes ?? [0, 0], buttons }],
    )
  }

  async push(...names) {
    for (const name of names) for (const buttons of [[name], []]) await this.hold({ buttons })
  }
}

/** Real touch events. Each call returns once the page has had its event. */
export class Fingers {
  points = new Map()

  constructor(page, session) {
    this.page = page
    this.session = session
  }

  static async on({ page }) {
    await page.evaluate(() => {
      window.touches = 0
      for (const type of ['pointerdown', 'pointermove', 'pointerup'])
        addEventListener(type, () => window.touches++, true)
    })
    return new Fingers(page, await page.context().newCDPSession(page))
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.page.getByRole('button', { name, exact: true }).boundingBox()
    return { x: x + width / 2, y: y + height / 2 }
  }

  /** At a point, or on the button of that name. */
  async down(id, place) {
    this.points.set(id, { id, ...(typeof place === 'string' ? await this.centreOf(place) : place) })
    await this.send('touchStart', [...this.points.values()])
  }

  slide(id, right, down) {
    const point = this.points.get(id)
    Object.assign(point, { x: point.x + right, y: point.y + down })
    return this.send('touchMove', [...this.points.values()])
  }

  async up(id) {
    await this.send('touchEnd', [this.points.get(id)])
    this.points.delete(id)
  }

  async tap(id, place) {
    await this.down(id, place)
    await this.up(id)
  }

  /** Two fingers, from one distance apart to another. The screenshots wait for frames, by which a gesture is judged. */
  async pinch({ x, y }, from, to) {
    const touch = (type, touchPoints) => this.session.send('Input.dispatchTouchEvent', { type, touchPoints })
    await this.page.screenshot()
    for (let step = 0; step <= 10; step++) {
      const half = (from + ((to - from) * step) / 10) / 2
      await touch(
        step ? 'touchMove' : 'touchStart',
        [-half, half].map((offset, id) => ({ id, x: x + offset, y })),
      )
    }
    await touch('touchEnd', [])
    await this.page.screenshot()
  }

  async send(type, touchPoints) {
    const before = await this.page.evaluate(() => touches)
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints })
    await this.page.waitForFunction((count) => touches > count, before, { polling: 20 })
  }
}
