import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { captureImage, captureVideo, videoType } from '../canvas/capture';
import { hasPicture } from '../canvas/snapshot';
import { download } from '../state/files';
import type { Session } from '../state/session';
import { SaveButton } from './SaveButton';

/** Saves the picture as an image or a video. Going away abandons a recording. */
export function Captures({ session: { timeline, puzzle } }: { session: Session }) {
  const { playhead } = timeline;
  const recording = useSignal(false);
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  if (!hasPicture()) return null;
  const type = playhead.length.value > 0 && videoType();
  const record = async (label: string) => {
    recording.value = true;
    const video = await captureVideo(playhead, leaving.signal).finally(() => {
      recording.value = false;
    });
    if (video) download(label, video);
  };
  return (
    <section>
      <h3>Picture</h3>
      <fieldset class="button-row wrapping" aria-label="Picture" disabled={recording.value}>
        <SaveButton
          label={`${puzzle.name}.png`}
          onSave={async (label) => download(label, await captureImage(playhead))}
        />
        {type && <SaveButton label={puzzle.name + type.extension} onSave={record} />}
      </fieldset>
      {type && (
        <p class="hint" role="status">
          {recording.value
            ? 'Recording. Keep this tab in front until it is saved.'
            : 'The video plays from this step to the end, in at most 15 seconds.'}
        </p>
      )}
    </section>
  );
}
