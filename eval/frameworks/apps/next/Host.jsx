'use client';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

// The instances come as props, so that an example can be a Server Component.
export default function Host({ first, second }) {
  const [mounted, setMounted] = useState(true);
  useEffect(() => {
    window.setMounted = (next) => flushSync(() => setMounted(next));
  }, []);
  return (
    <>
      <div id="first">{mounted && first}</div>
      <div id="second">{mounted && second}</div>
    </>
  );
}
