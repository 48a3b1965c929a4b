#!/usr/bin/env node
// The installed command. It runs the bundle beside it with the bytecode that the build has kept,
// which saves parsing. Another version of Node turns that down, and parses as usual.
/* global require, __dirname */
/* eslint-disable @typescript-eslint/no-require-imports -- the loader of ES modules is slow to start */
'use strict';
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/main.js`;
const cachedData = readFileSync(`${__dirname}/main.cache`);
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
script.runInThisContext()(require, filename);
