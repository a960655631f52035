import { useStore } from '@nanostores/react';
import ellipsis from 'lucide-static/icons/ellipsis.svg?raw';
import type { Command } from 'prosemirror-state';
import {
  addColumnAfter,
  addRowAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
  isInTable,
} from 'prosemirror-tables';
import { useState, type ButtonHTMLAttributes, type ReactNode } from 'react';
import { run } from './commands.ts';
import type { PanelProps } from './panels.tsx';
import type { TextEditor } from './text-editor.ts';
import { MAIN_TOOLS, OTHER_TOOLS, type Tool } from './tools.ts';

const TABLE_COMMANDS: Record<string, Command> = {
  'Add row': addRowAfter,
  'Add column': addColumnAfter,
  'Remove row': deleteRow,
  'Remove column': deleteColumn,
  'Remove table': deleteTable,
};

interface ButtonProps extends ButtonHTMLAttributes<HTMLElement> {
  name: string;
  icon: string;
}

function ToolButton({ name, icon, ...attributes }: ButtonProps): ReactNode {
  return (
    <button className="writing-tool" {...attributes}>
      <span aria-hidden dangerouslySetInnerHTML={{ __html: icon }} />
      {name}
    </button>
  );
}

interface Props extends Pick<TextEditor, 'view' | '$state'>, Pick<PanelProps, 'about'> {
  /** The name of the tool whose panel is open. */
  open: string | null;
  onOpen: (name: string | null) => void;
}

export function Toolbar({ view, $state, about, open, onOpen }: Props): ReactNode {
  const state = useStore($state);
  const [showsAll, setShowsAll] = useState(false);
  function apply(command: Command): void {
    onOpen(null);
    run(view, command);
  }

  function button({ name, icon, command, Panel, isOn }: Tool): ReactNode {
    const canRun = command?.(state) ?? false;
    return (
      <ToolButton
        key={name}
        {...{ name, icon }}
        aria-pressed={isOn?.(state)}
        aria-expanded={Panel && open === name}
        disabled={!canRun && !Panel}
        onClick={() => (command && canRun ? apply(command) : onOpen(open === name ? null : name))}
      />
    );
  }

  const Panel = [...MAIN_TOOLS, ...OTHER_TOOLS].find(({ name }) => name === open)?.Panel;
  return (
    <div className="writing-toolbar">
      {/* A tap on a tool leaves the caret in the text, and so a phone's keyboard up. */}
      <div role="group" aria-label="Tools" onMouseDown={(event) => event.preventDefault()}>
        <div className="writing-tools" data-shows-all={showsAll}>
          {MAIN_TOOLS.map(button)}
          <ToolButton
            name="More"
            icon={ellipsis}
            className="writing-tool writing-more"
            aria-label="More tools"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          />
          <div className="writing-others">{OTHER_TOOLS.map(button)}</div>
        </div>
        {isInTable(state) && (
          <div className="flex flex-wrap border-t border-line">
            {Object.entries(TABLE_COMMANDS).map(([name, command]) => (
              <button key={name} className="writing-switch" onClick={() => apply(command)}>
                {name}
              </button>
            ))}
          </div>
        )}
      </div>
      {Panel && (
        <div
          role="group"
          aria-label={`Add a ${open?.toLowerCase()}`}
          className="writing-panel"
          onKeyDown={(event) => {
            if (event.key !== 'Escape') return;
            event.stopPropagation();
            apply(() => true);
          }}
        >
          <Panel {...{ apply, state, about }} />
        </div>
      )}
    </div>
  );
}
