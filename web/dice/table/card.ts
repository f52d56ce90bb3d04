import type { Outlook, Standing } from '../reports';

export interface Card extends Outlook, Standing {
  readonly win?: number;
  readonly rules: readonly string[];
  readonly spare_rays: readonly string[];
  readonly tables: readonly {
    readonly kinds: number;
    readonly rows: readonly { readonly left: number; readonly cells: readonly string[] }[];
  }[];
}
