export default { build: { format: 'preserve' } };
