const input = require('fs').readFileSync(0).toString().trim().split('\n');

const T = Number(input[0]);
const gears = [];
for (let i = 1; i <= T; i++) {
  gears.push(input[i].trim().split('').map(Number));
}
const K = Number(input[T + 1]);

for (let i = 0; i < K; i++) {
  const [num, dir] = input[T + 2 + i].trim().split(' ').map(Number);
  const visited = new Array(T).fill(false);
  const queue = [[num - 1, dir]];
  visited[num - 1] = true;

  while (queue.length > 0) {
    const [cur, d] = queue.shift();
    // 왼쪽 톱니
    if (cur > 0 && !visited[cur - 1]) {
      if (gears[cur][6] !== gears[cur - 1][2]) {
        visited[cur - 1] = true;
        queue.push([cur - 1, -d]);
      }
    }
    // 오른쪽 톱니
    if (cur < T - 1 && !visited[cur + 1]) {
      if (gears[cur][2] !== gears[cur + 1][6]) {
        visited[cur + 1] = true;
        queue.push([cur + 1, -d]);
      }
    }
    if (d === 1) {
      const temp = gears[cur].pop();
      gears[cur].unshift(temp);
    } else {
      const temp = gears[cur].shift();
      gears[cur].push(temp);
    }
  }
}

let answer = 0;
for (let i = 0; i < T; i++) {
  if (gears[i][0] === 1) answer++;
}
console.log(answer);
