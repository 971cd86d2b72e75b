import type { Page } from '../page.ts'

export interface PageProps {
  readonly page: Page
}

export interface ScreenProps<Shown> extends PageProps {
  readonly screen: Shown
}
