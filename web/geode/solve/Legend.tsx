import { Key } from '../../shell/canvas/Key';
import { KINDS, MOVES } from '../factory';
import { FIGURES_FROM, LETTERS_FROM, type TreePicture } from './paintTree';

function Moves({ nodes }: Pick<TreePicture, 'nodes'>) {
  const waits = nodes.some(({ move }) => move === 'wait');
  return [...KINDS, ...(waits ? (['wait'] as const) : [])].map((move) => (
    <Key key={move} {...MOVES[move]}>
      {move}
    </Key>
  ));
}

export function TreeLegend({ picture, scale }: { picture: TreePicture; scale: number }) {
  return (
    <>
      <Key colour="lamp" shape="line">
        Being searched
      </Key>
      <Key colour="good" shape="line">
        Best plan
      </Key>
      <Key colour="good" shape="star">
        New best
      </Key>
      <Key colour="bad" shape="cross">
        Cut by a bound
      </Key>
      <Key colour="ink" shape="bar">
        Cut by a rule
      </Key>
      {picture.lost && (
        <Key colour="bad" shape="dashes">
          The last optimal line
        </Key>
      )}
      {scale >= LETTERS_FROM ? (
        <Moves nodes={picture.nodes} />
      ) : (
        <Key colour="trail" shape="wedge">
          Folded: click to open
        </Key>
      )}
      <li>
        {scale >= FIGURES_FROM
          ? 'Under a node: stock; robots; ≤ bound and demand mask; what cut it'
          : 'Zoom in for each node’s figures'}
      </li>
    </>
  );
}

export function SizesLegend({ picture }: { picture: TreePicture }) {
  return (
    <>
      <Moves nodes={picture.nodes} />
      <Key colour="bad" shape="cross">
        Cut
      </Key>
      <Key colour="good" shape="square">
        Best plan
      </Key>
      <li>A box is as wide as its subtree: click to open it</li>
    </>
  );
}
