import { useEffect } from 'preact/hooks';
import { Stage } from '../../shell/canvas/Stage';
import type { Point } from '../../shell/canvas/scene';
import { useViewport, type Viewport } from '../../shell/canvas/viewport';
import type { Session } from '../../shell/state/session';
import { useQuery } from '../../shell/ui/hooks';
import { Segments } from '../../shell/ui/Segments';
import { CutChart } from './CutChart';
import type { GeodeFrame, TreeNode } from './frame';
import { SizesLegend, TreeLegend } from './Legend';
import { lostPath } from './Loss';
import { boxAt, paintSizes } from './paintSizes';
import { GUTTER, nodeNear, paintTree, type TreePicture } from './paintTree';

/** A subtree narrower than this is folded into a wedge. While the search is being scouted the
 * picture is redrawn all the time, so it is coarser. */
const GRAIN_PIXELS = { still: 4, scouting: 20 };
const LEAST_WIDTH = 12;

const PICTURES = [
  { value: undefined, label: 'Tree' },
  { value: 'sizes', label: 'By size' },
  { value: 'cuts', label: 'Cuts' },
];

/** The window in view and a little more, in coarse steps so that small moves need no new query. */
function windowOf(viewport: Viewport, pixels: number, kept = ''): string | undefined {
  const { left, scale, width } = viewport.camera;
  if (width === 0) return undefined;
  const grain = 2 ** Math.max(0, Math.round(Math.log2(pixels / scale)));
  const tile = grain * 32;
  const from = Math.max(0, Math.floor(-left / scale / tile - 1) * tile);
  const to = Math.max(from, Math.ceil((width - left) / scale / tile + 1) * tile);
  return `${from},${to},${grain}:${kept}`;
}

interface Props {
  readonly session: Session;
  readonly frame: GeodeFrame;
}

function Tools({ session, frame }: Props) {
  return (
    <>
      <Segments
        label="Picture"
        segments={PICTURES}
        chosen={session.view.value.picture}
        onChoose={(picture) => session.setView({ picture })}
      />
      <span class="stage-title">Search tree of blueprint {frame.state.id}</span>
    </>
  );
}

function Tree({ session, frame }: Props) {
  const viewport = useViewport();
  const { timeline } = session;
  const { node: selected, picture: view } = session.view.value;
  const lost = lostPath(session).value;
  viewport.watch();
  const pixels = GRAIN_PIXELS[timeline.reel.value?.scouting.value ? 'scouting' : 'still'];
  const nodes =
    useQuery<TreeNode[]>(session, 'tree', windowOf(viewport, pixels, selected ?? lost)) ?? [];
  const isBeam = frame.state.cuts.some(({ rule }) => rule === 'beam-width');
  const picture: TreePicture = { frame, nodes, selected, lost, isBeam };
  const bySize = view === 'sizes';

  const chosen = nodes.find(({ path }) => path === selected);
  useEffect(() => {
    const { left, scale, width } = viewport.camera;
    const x = left + (chosen?.place ?? 0) * scale;
    if (chosen && !bySize && (x < GUTTER || x > width)) viewport.centreOn([chosen.place, 0]);
  }, [chosen?.path]);

  const pick = (point: Point) => {
    const { camera } = viewport;
    const node = bySize ? boxAt(camera, nodes, point) : nodeNear(camera, picture, point);
    session.setView({ node: node?.path });
    if (node && (node.folded || (bySize && node.size > 1))) {
      const share = bySize ? 0.9 : 0.6;
      viewport.centreOn([node.place + node.size / 2, 0], (camera.width * share) / node.size);
    }
  };
  return (
    <Stage
      viewport={viewport}
      timeline={timeline}
      world={{ width: Math.max(timeline.length.value + 1, LEAST_WIDTH), gutter: GUTTER }}
      description={`The search tree of blueprint ${frame.state.id}`}
      paint={(scene) => (bySize ? paintSizes : paintTree)(scene, picture)}
      {...(isBeam ? {} : { subject: (phase: number): Point => [frame.step - 1 + phase, 0] })}
      onPick={pick}
      tools={<Tools session={session} frame={frame} />}
      legend={
        bySize ? (
          <SizesLegend picture={picture} />
        ) : (
          <TreeLegend picture={picture} scale={viewport.camera.scale} />
        )
      }
    />
  );
}

export function Picture({ session }: { session: Session }) {
  const frame = session.timeline.frame.value as GeodeFrame | undefined;
  if (!frame) return null;
  if (session.view.value.picture !== 'cuts') return <Tree session={session} frame={frame} />;
  return (
    <div class="stage">
      <div class="stage-bar">
        <div class="stage-tools">
          <Tools session={session} frame={frame} />
        </div>
      </div>
      <CutChart frame={frame} />
    </div>
  );
}
