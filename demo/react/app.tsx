import { useState, type ReactElement } from 'react';
import 'vira-arcade/penalty-arena';
import type {} from 'vira-arcade/react';

const HOST: string = import.meta.env.VITE_VIRA_HOST ?? 'localhost:1999';

export function App(): ReactElement {
  const [inEnglish, setInEnglish] = useState(false);
  const [token, setToken] = useState('');
  const [news, setNews] = useState('No kick yet.');

  return (
    <>
      <h1>Vira Arcade in React</h1>
      <label>
        <input type="checkbox" onChange={({ target }) => setInEnglish(target.checked)} /> Game in
        English
      </label>
      <label>
        Partner token <input onBlur={({ target }) => setToken(target.value)} />
      </label>
      <p role="status">{news}</p>
      <penalty-arena
        host={HOST}
        lang={inEnglish ? 'en' : undefined}
        token={token !== '' && token}
        onarena-kick={({ detail: { turn, score } }) =>
          setNews(`After kick ${turn}: ${score.you}-${score.opponent}`)
        }
        onvira-error={({ detail }) => setNews(detail.message)}
      />
    </>
  );
}
