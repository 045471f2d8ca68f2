import { StrictMode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

function Instances({ Example }) {
  const [mounted, setMounted] = useState(true);
  useEffect(() => {
    window.setMounted = (next) => flushSync(() => setMounted(next));
  }, []);
  return (
    <>
      <div id="first">{mounted && <Example />}</div>
      <div id="second">{mounted && <Example />}</div>
    </>
  );
}

export default function Host({ Example }) {
  return (
    <StrictMode>
      <Instances Example={Example} />
    </StrictMode>
  );
}
