/** cmd.exe takes a slash in a program's path for an option. Arguments keep theirs. */
export function forWindowsShell(commandLine: string): string {
  let isAtProgram = true
  return commandLine.replace(/[&|]+|(?:"[^"]*"|[<>]&|[^\s&|])+/g, (word) => {
    const isProgram = isAtProgram
    isAtProgram = /^[&|]/.test(word)
    return isProgram ? word.replaceAll('/', '\\') : word
  })
}

/**
 * PowerShell that kills what these processes started, each given by its number and the time just before its start.
 * Windows ends our children with us, and leaves theirs. It gives a number out again, so older processes are spared.
 */
export function orphanKillerOf(parents: ReadonlyMap<number, number>): string {
  const tests = Array.from(
    parents,
    ([pid, startedAt]) =>
      `($_.ParentProcessId -eq ${pid} -and $_.CreationDate -ge [datetime]'${new Date(startedAt).toISOString()}')`,
  )
  return `Get-CimInstance Win32_Process | Where-Object { ${tests.join(' -or ')} } | ForEach-Object { taskkill /t /f /pid $_.ProcessId }`
}
