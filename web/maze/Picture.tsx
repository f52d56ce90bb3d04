import { useSignal } from '@preact/signals';
import { Eraser, Flag, Hand, MapPin, Pencil } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { Key } from '../shell/canvas/Key';
import { Stage } from '../shell/canvas/Stage';
import { useViewport } from '../shell/canvas/viewport';
import type { Session } from '../shell/state/session';
import { type Segment, Segments } from '../shell/ui/Segments';
import { MazeBrush, type Verb } from './brush';
import type { MazeFrame, MazeState } from './frame';
import { dronePlace, paintMaze } from './paint';

type Tool = 'wall' | 'open' | 'start' | 'goal';

const toolsFor = (tiled: boolean): readonly Segment<Tool | undefined>[] => [
  { value: undefined, label: 'Pan', icon: Hand },
  {
    value: 'wall',
    label: 'Wall',
    icon: Pencil,
    hint: tiled ? 'Click or drag to block tiles' : 'Click a side, or drag from post to post',
  },
  { value: 'open', label: 'Erase', icon: Eraser, hint: 'Click a wall, or drag through walls' },
  { value: 'start', label: 'Start', icon: MapPin, hint: 'Click a cell to start there' },
  { value: 'goal', label: 'Goal', icon: Flag, hint: 'Click a cell to add or remove a goal' },
];

const TILE_VERBS: Readonly<Record<Tool, Verb>> = {
  wall: 'fill',
  open: 'dig',
  start: 'start',
  goal: 'goal',
};

function Legend({ walks, leaves_marks, leaves_arrows, tiled, outcome }: MazeState) {
  if (!walks) {
    return (
      <>
        <Key colour="lamp" shape="dot">
          Being expanded
        </Key>
        <Key colour="ink" shape="ring">
          In the queue
        </Key>
        <Key colour="seen">Expanded</Key>
        <Key colour="trail" shape="thin">
          Best way to a cell
        </Key>
        <Key colour="good" shape="line">
          Shortest path
        </Key>
      </>
    );
  }
  return (
    <>
      <Key colour="lamp" shape="rover">
        Drone
      </Key>
      <Key colour="trail" shape="line">
        Trail
      </Key>
      {leaves_marks && (
        <Key colour="violet" shape="ticks">
          Marks
        </Key>
      )}
      {leaves_arrows && (
        <Key colour="violet" shape="arrow">
          Side last tried
        </Key>
      )}
      <Key colour="ink" shape="line">
        Wall it has felt
      </Key>
      <Key colour="muted" shape={tiled ? 'cell' : 'thin'}>
        {tiled ? 'Blocked' : 'Wall it does not know'}
      </Key>
      <Key colour="fog">Not visited</Key>
      {outcome === 'loops' && (
        <Key colour="bad" shape="dashes">
          Endless cycle
        </Key>
      )}
    </>
  );
}

export function Picture({ session }: { session: Session }) {
  const viewport = useViewport();
  const brush = useMemo(() => new MazeBrush(viewport, session), [viewport, session]);
  const tool = useSignal<Tool | undefined>(undefined);
  const frame = session.timeline.frame.value as MazeFrame | undefined;
  if (!frame) return null;
  const { state } = frame;
  brush.size = state;
  if (tool.value) brush.verb = state.tiled ? TILE_VERBS[tool.value] : tool.value;
  return (
    <Stage
      viewport={viewport}
      timeline={session.timeline}
      world={state}
      description={`A maze of ${state.width} by ${state.height} cells`}
      paint={(scene) => {
        paintMaze(scene, frame);
        if (tool.value) brush.paint(scene);
      }}
      subject={(phase) => {
        const [x, y] = dronePlace(frame, phase);
        return [x + 0.5, state.height - y - 0.5];
      }}
      brush={tool.value && brush}
      tools={
        <Segments
          label="Tool"
          segments={toolsFor(Boolean(state.tiled))}
          chosen={tool.value}
          onChoose={(verb) => (tool.value = verb)}
        />
      }
      legend={<Legend {...state} />}
    />
  );
}
