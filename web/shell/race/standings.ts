// What a race reports; core/base/tournament_result.c is the other end.
import type { Texts } from '../links/link';
import type { Session } from '../state/session';
import { search } from '../workers/search';

export interface Measure {
  readonly key: string;
  readonly label: string;
  readonly more_is_better: boolean;
}

export interface Standing {
  readonly name: string;
  readonly label: string;
  readonly solved: number;
  readonly wins: number;
  readonly means: Readonly<Record<string, number | null>>;
  /** By measure and then by heat; null where it was not solved. */
  readonly values: Readonly<Record<string, readonly (number | null)[]>>;
}

interface Call {
  readonly command: string;
  readonly options: Texts;
}

export interface Race {
  readonly heats: number;
  readonly standings: readonly [Standing, ...Standing[]];
  readonly measures: readonly [Measure, ...Measure[]];
  readonly generator: Call | null;
  readonly contest: Call;
  readonly entry: string;
  readonly varies: string;
  readonly first_heat: number;
}

export const raceOf = (session: Session): Race | undefined =>
  session.report<Race>() ?? (session.job.value?.live.value.standings?.[0] as Race | undefined);

/** The first that it failed or, failing that, the one with its worst value. */
export function worstHeat({ values }: Standing, { key, more_is_better }: Measure): number {
  const badness = (values[key] ?? []).map((value) =>
    value === null ? Infinity : more_is_better ? -value : value,
  );
  return badness.indexOf(Math.max(...badness));
}

/** Opens an entrant's run of one heat, beside the winner's. */
export async function watchHeat(session: Session, race: Race, entrant: Standing, heat: number) {
  const { contest, generator, entry, standings } = race;
  const raced = session.setup.value;
  const varied = { [race.varies]: String(race.first_heat + heat) };
  const made =
    generator && (await search({ ...generator, options: { ...generator.options, ...varied } }));
  if (session.setup.value !== raced) return;
  const compares = session.puzzle.modes.find(
    ({ command }) => command === contest.command,
  )?.compares;
  const name = session.describe(contest.command).inputs[0]?.name ?? '';
  const [winner, runnerUp] = standings;
  const other = entrant === winner ? runnerUp : winner;
  session.open({
    command: contest.command,
    options: { ...contest.options, ...varied, [entry]: entrant.name },
    inputs: made?.outputs.map((file) => ({ ...file, name })) ?? [],
    rival: compares && other && { options: { [entry]: other.name }, inputs: [] },
  });
}
