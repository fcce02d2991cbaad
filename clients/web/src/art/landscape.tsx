const BANNERS = [90, 150, 205, 1370, 1430, 1500];

/** Dusk over the Yellow River, behind every screen but the battlefield. */
export function Landscape() {
  return (
    <svg
      class="landscape"
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle cx="1330" cy="330" r="130" fill="#d9683c" opacity="0.75" />
      <path
        fill="#5d4243"
        d="M0 470l90-120 60 50 110-170 120 190 90-60 140 130 170-90 150 80 130-120 110 90 120-60 110 70 110-150 90 90v500H0z"
      />
      <path
        fill="#42323a"
        d="M0 560l130-90 110 70 150-60 190 120 220-50 200 60 190-100 140 60 140-90 130 80v340H0z"
      />
      <path fill="#a5703f" opacity="0.55" d="M0 660q400-50 800 0t800-20v90q-400 50-800 10T0 750z" />
      <path fill="#1e181b" d="M0 770q200-50 420 0t760 10 420-30v150H0z" />
      {BANNERS.map((x) => (
        <g key={x} transform={`translate(${x} ${630 + (x % 35)})`}>
          <path d="M0 0h4v170H0z" fill="#1e181b" />
          <path d="M4 6q22-6 46 6l-14 14 14 16q-24-10-46-2z" fill="#8f2d26" />
        </g>
      ))}
    </svg>
  );
}
