module.exports = { ...require('samebits') };
