import { counted, formatNumber } from '../format';
import { notifyOf } from '../state/notices';
import type { Session } from '../state/session';
import { Segments } from '../ui/Segments';
import { Sheet } from '../ui/Sheet';
import { Spread } from './Spread';
import { type Measure, type Race, raceOf, watchHeat, worstHeat } from './standings';

const formatMean = (mean: number | null | undefined) =>
  typeof mean === 'number' ? formatNumber(Number(mean.toFixed(Math.abs(mean) < 100 ? 2 : 0))) : '–';

function Table({ session, race, measure }: { session: Session; race: Race; measure: Measure }) {
  return (
    <table class="table standings">
      <thead>
        <tr>
          <th>Algorithm</th>
          <th>Solved</th>
          <th class="detail">Wins</th>
          {race.measures.map(({ key, label }) => (
            <th key={key} class={key === measure.key ? undefined : 'detail'}>
              {label}
            </th>
          ))}
          <th>Its worst</th>
        </tr>
      </thead>
      <tbody>
        {race.standings.map((standing) => {
          const worst = worstHeat(standing, measure);
          const heat = `${race.varies} ${race.first_heat + worst}`;
          return (
            <tr key={standing.name}>
              <td>{standing.label}</td>
              <td class={standing.solved < race.heats ? 'short' : undefined}>
                {formatNumber(standing.solved)}
              </td>
              <td class="detail">{formatNumber(standing.wins)}</td>
              {race.measures.map(({ key }) => (
                <td key={key} class={key === measure.key ? undefined : 'detail'}>
                  {formatMean(standing.means[key])}
                </td>
              ))}
              <td>
                <button
                  type="button"
                  aria-label={`Watch ${standing.label} on ${heat}`}
                  onClick={() => watchHeat(session, race, standing, worst).catch(notifyOf)}
                >
                  {heat}
                </button>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Picture({ session }: { session: Session }) {
  const race = raceOf(session);
  if (!race?.heats) return null;
  const measure =
    race.measures.find(({ key }) => key === session.view.value.measure) ?? race.measures[0];
  return (
    <Sheet label="Standings" class="race">
      <div class="race-head">
        <h2>{counted(race.heats, 'heat')}</h2>
        <Segments
          label="Measure"
          segments={race.measures.map(({ key, label }) => ({ value: key, label }))}
          chosen={measure.key}
          onChoose={(key) => session.setView({ measure: key })}
        />
      </div>
      <Spread race={race} measure={measure} />
      <p class="hint">
        A dot for each heat solved, a bar at their mean, and ✕ for the heats failed.
      </p>
      <Table session={session} race={race} measure={measure} />
    </Sheet>
  );
}
