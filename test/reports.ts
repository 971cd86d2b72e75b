import { inflateSync } from 'node:zlib'

const PACKED = /(?<=id="handout">)[^<]+/

/** A report's file as a browser gets to see it. */
export const unpacked = (text) => text.replace(PACKED, (data) => inflateSync(Buffer.from(data, 'base64')).toString())

export const handoutIn = (page) => JSON.parse(inflateSync(Buffer.from(PACKED.exec(page)[0], 'base64')).toString())
