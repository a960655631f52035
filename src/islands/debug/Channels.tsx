import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $channels, FLAGS, setFlag, type ChannelName, type Flag } from '../../stores/log.ts';

const HEADINGS: Record<Flag, string> = { enabled: 'Enabled', save: 'Save', state: 'State' };

export function Channels(): ReactNode {
  const channels = useStore($channels);
  return (
    <div>
      <h2 className="kicker">Log channels</h2>
      <small>Enabled prints, Save sends to the error log, and State attaches the stores.</small>
      <table>
        <thead>
          <tr>
            {['Channel', ...Object.values(HEADINGS)].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(channels).map(([name, channel]) => (
            <tr key={name}>
              <th scope="row">{channel.title}</th>
              {FLAGS.map((flag) => (
                <td key={flag}>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={`${channel.title}: ${flag}`}
                      checked={channel[flag]}
                      onChange={({ target }) => setFlag(name as ChannelName, flag, target.checked)}
                    />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
