// fflate neither checks a zip's checksums nor tells them. Of the libraries that do, adm-zip takes 12 KB of memory for
// each file, and the others are asynchronous. The records are those of PKWARE's APPNOTE.TXT, section 4.3.

const END = { mark: 'PK\x05\x06', bytes: 22, directoryAt: 16 }
const ZIP64_LOCATOR = { mark: 0x07064b50, bytes: 20, endAt: 8 }
const ZIP64_END = { directoryAt: 48 }
/** Its name, its extra fields and its comment follow it. */
const ENTRY = { bytes: 46, sumAt: 16, lengthsAt: [28, 30, 32] }

/** The archive is under 4 GB, so the low half of a long offset is all of it. */
function directoryOf(zip: Buffer): number {
  const end = zip.lastIndexOf(END.mark, -END.bytes)
  const locator = end - ZIP64_LOCATOR.bytes
  if (locator < 0 || zip.readUInt32LE(locator) !== ZIP64_LOCATOR.mark) return zip.readUInt32LE(end + END.directoryAt)
  return zip.readUInt32LE(zip.readUInt32LE(locator + ZIP64_LOCATOR.endAt) + ZIP64_END.directoryAt)
}

/** Each of the names, which are all that its directory lists and in that order, with its CRC-32. */
export function checksumsOf(zip: Buffer, names: readonly string[]): Map<string, number> {
  const sums = new Map<string, number>()
  let at = directoryOf(zip)
  for (const name of names) {
    sums.set(name, zip.readUInt32LE(at + ENTRY.sumAt))
    const entry = at
    at += ENTRY.lengthsAt.reduce((bytes, field) => bytes + zip.readUInt16LE(entry + field), ENTRY.bytes)
  }
  return sums
}
