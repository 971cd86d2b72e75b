/** Shows the browser's file picker. `use` is not called if the player picks nothing. */
export function pickFile(use: (file: File) => unknown): undefined {
  const picker = Object.assign(document.createElement('input'), { type: 'file' })
  picker.onchange = () => picker.files?.[0] && use(picker.files[0])
  picker.click()
  return undefined
}
