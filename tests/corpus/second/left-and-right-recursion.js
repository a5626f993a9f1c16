const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');

const T = Number(input[0]);
const gears = [];
for (let i = 1; i <= T; i++) {
  gears.push(input[i].trim().split('').map(Number));
}
const K = Number(input[T + 1]);

// 왼쪽 톱니바퀴
function goLeft(idx, dir) {
  if (idx < 0) return;
  if (gears[idx][2] === gears[idx + 1][6]) return;
  goLeft(idx - 1, -dir);
  if (dir === 1) {
    gears[idx].unshift(gears[idx].pop());
  } else {
    gears[idx].push(gears[idx].shift());
  }
}

// 오른쪽 톱니바퀴
function goRight(idx, dir) {
  if (idx >= T) return;
  if (gears[idx][6] === gears[idx - 1][2]) return;
  goRight(idx + 1, -dir);
  if (dir === 1) {
    gears[idx].unshift(gears[idx].pop());
  } else {
    gears[idx].push(gears[idx].shift());
  }
}

for (let i = 0; i < K; i++) {
  const [num, dir] = input[T + 2 + i].trim().split(' ').map(Number);
  const start = num - 1;
  goLeft(start - 1, -dir);
  goRight(start + 1, -dir);
  if (dir === 1) {
    gears[start].unshift(gears[start].pop());
  } else {
    gears[start].push(gears[start].shift());
  }
}

let answer = 0;
for (const gear of gears) {
  if (gear[0] === 1) answer++;
}
console.log(answer);
