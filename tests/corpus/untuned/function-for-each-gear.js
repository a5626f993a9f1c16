const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');

const g1 = input[0].trim().split('').map(Number);
const g2 = input[1].trim().split('').map(Number);
const g3 = input[2].trim().split('').map(Number);
const g4 = input[3].trim().split('').map(Number);
const K = Number(input[4]);

const rotate = (gear, dir) => {
  if (dir === 1) {
    gear.unshift(gear.pop());
  } else {
    gear.push(gear.shift());
  }
};

// from: 회전을 넘겨준 톱니 번호 (처음이면 0)
function first(dir, from) {
  if (from !== 2 && g1[2] !== g2[6]) {
    second(-dir, 1);
  }
  rotate(g1, dir);
}

function second(dir, from) {
  if (from !== 1 && g2[6] !== g1[2]) {
    first(-dir, 2);
  }
  if (from !== 3 && g2[2] !== g3[6]) {
    third(-dir, 2);
  }
  rotate(g2, dir);
}

function third(dir, from) {
  if (from !== 2 && g3[6] !== g2[2]) {
    second(-dir, 3);
  }
  if (from !== 4 && g3[2] !== g4[6]) {
    fourth(-dir, 3);
  }
  rotate(g3, dir);
}

function fourth(dir, from) {
  if (from !== 3 && g4[6] !== g3[2]) {
    third(-dir, 4);
  }
  rotate(g4, dir);
}

for (let i = 0; i < K; i++) {
  const [num, dir] = input[5 + i].trim().split(' ').map(Number);
  if (num === 1) {
    first(dir, 0);
  } else if (num === 2) {
    second(dir, 0);
  } else if (num === 3) {
    third(dir, 0);
  } else {
    fourth(dir, 0);
  }
}

let answer = 0;
if (g1[0] === 1) answer += 1;
if (g2[0] === 1) answer += 2;
if (g3[0] === 1) answer += 4;
if (g4[0] === 1) answer += 8;
console.log(answer);
